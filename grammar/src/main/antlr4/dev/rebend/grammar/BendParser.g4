// The grammar of Bend 2 (docs/language.md, sections 2 to 5).
//
// Every decision needs one token of look-ahead. Where the language decides by spacing, columns or precedence, a call of
// `layout` puts an END (or STEP) before the next token. `tree` checks the parts and builds the records.
parser grammar BendParser;

options { tokenVocab = BendLexer; superClass = ParserBase; }

// FileParser walks this rule one declaration at a time, so that it can resume after an error.
file
  : importLine* declaration* EOF
  ;

soleTerm returns [Expr value]
  : body[0] EOF  {$value = $body.value;}
  ;

importLine returns [Import value]
  : IMPORT path=WORD (as=WORD alias=WORD)?  {$value = tree.importLine($IMPORT, $path, $as, $alias);}
    (LINE_END | EOF)
  ;

// Declarations

declaration returns [Declaration value]
  : datatype    {$value = $datatype.value;}
  | definition  {$value = $definition.value;}
  | law         {$value = $law.value;}
  ;

datatype returns [Declaration value] locals [List<Parameter> params = List.of(), List<Declaration.Variant> variants = new ArrayList<>(FEW)]
  : TYPE NAME {layout.splitAngle();} (LESS parameters GREATER {$params = $parameters.list;})? IS kind=term[0] COLON
    (variant {$variants.add($variant.value);})*
    {$value = new Declaration.Datatype(tree.from($start), tree.name($NAME), $params, $kind.value, $variants);}
  ;

variant returns [Declaration.Variant value]
  : NAME (FIELDS | LBRACE) parameters RBRACE  {$value = new Declaration.Variant(tree.name($NAME), $parameters.list);}
  ;

definition returns [Declaration value] locals [Expr result, Expr implementation]
  : (AT attribute=NAME)? DEF name=NAME QUESTION? LPAREN parameters RPAREN (ARROW term[0] {$result = $term.value;})? COLON
    (body[0] {$implementation = $body.value;} | (FOREIGN {tree.foreignFile($FOREIGN);})+)
    {$value = tree.def($start, $attribute, $name, $QUESTION, $parameters.list, $result, $implementation);}
  ;

law returns [Declaration value] locals [List<Declaration.Clause> clauses = new ArrayList<>(FEW)]
  : LAW NAME COLON (clause {$clauses.add($clause.value);})* statement=body[layout.ownMargin()]
    {$value = new Declaration.Law(tree.from($start), tree.name($NAME), $clauses, $statement.value);}
  ;

clause returns [Declaration.Clause value] locals [Expr condition]
  : (FOR mark=(MINUS | PLUS | TILDE)? | EXS) NAME COLON domain=term[0] (WHERE term[0] {$condition = $term.value;})?
    {$value = new Declaration.Clause($EXS != null, tree.parameter($mark, $NAME, $domain.value), $condition);}
  ;

parameters returns [List<Parameter> list = new ArrayList<>(FEW)]
  : (parameter {$list.add($parameter.value);} COMMA?)*
  ;

parameter returns [Parameter value] locals [Expr domain]
  : mark=(MINUS | PLUS | TILDE)? NAME (COLON term[0] {$domain = $term.value;})?
    {$value = tree.parameter($mark, $NAME, $domain);}
  ;

// Bodies

body[int margin] returns [Expr value]
  : matching[$margin]  {$value = $matching.value;}
  | MINUS NAME binding[$MINUS, tree.name($NAME), $margin]  {$value = $binding.value;}
  | term[0] {layout.afterStatement($term.value, $start);}
    ( END                                   {$value = $term.value;}
    | binding[null, $term.value, $margin]   {$value = $binding.value;}
    | STEP SEMI? rest=body[$margin]         {$value = tree.write($term.value, $rest.value);}
    )
  ;

binding[Token erased, Expr first, int margin] returns [Expr value]
    locals [List<Expr> targets = new ArrayList<>(FEW), List<Expr> values = new ArrayList<>(FEW), Expr stated]
  : {$targets.add($first);}
    (COLON term[0] {$stated = $term.value;} | (furtherName {$targets.add($furtherName.value);})*) EQUALS
    (term[0] {$values.add($term.value); layout.endIf($values.size() == $targets.size());})+ END SEMI? body[$margin]
    {$value = tree.let($erased, $targets, $stated, $values, $body.value);}
  ;

furtherName returns [Expr value]
  : PLUS? NAME  {$value = tree.furtherName($PLUS, $NAME);}
  ;

matching[int margin] returns [Expr value] locals [List<Expr.Row> rows = new ArrayList<>(FEW), int column]
  : MATCH columns COLON {$column = layout.firstCase($margin);}
    (row[$columns.list.size()] {$rows.add($row.value); layout.nextCase($column);})* END
    {$value = new Expr.Match(tree.span($MATCH, $COLON), $columns.list, $rows);}
  ;

row[int width] returns [Expr.Row value]
  : CASE columns COLON body[Layout.column($CASE)]
    {$value = tree.row(tree.span($CASE, $COLON), $width, $columns.list, $body.value);}
  ;

columns returns [List<Expr> list = new ArrayList<>(FEW)]
  : term[0] {$list.add($term.value);} (COMMA? term[0] {$list.add($term.value);})*
  ;

// Terms

// Most operands are names, so those are read here, without the cost of another rule.
term[int level] returns [Expr value]
  : ( NAME {$value = tree.name($NAME);}
      (FIELDS terms RBRACE {$value = new Expr.Construct(tree.from($start), (Expr.Name) $value, $terms.list);})?
    | operand {$value = $operand.value;}
    ) {layout.afterOperand($level);}
    (suffix[$value] {$value = $suffix.value; layout.afterOperand($level);})* END
  ;

suffix[Expr left] returns [Expr value]
  : BANG? LPAREN arguments RPAREN  {$value = tree.call($left, $BANG, $LPAREN, $arguments.list, $arguments.tildes);}
  | LBRACKET index=term[0] RBRACKET {layout.afterIndex();}
    ( END             {$value = new Expr.Index(tree.from($left), $left, $index.value, null);}
    | LARROW term[2]  {$value = new Expr.Index(tree.from($left), $left, $index.value, $term.value);}
    )
  | LESS term[5] {layout.afterAngleOperand();}
    ( END                      {$value = tree.infix($left, $LESS, $term.value);}
    | GREATER                  {$value = tree.instance($left, $term.value, List.of());}
    | COMMA typeArguments GREATER  {$value = tree.instance($left, $term.value, $typeArguments.list);}
    )
  | FAT_ARROW body[layout.ownMargin()]  {$value = tree.lambda($left, $body.value);}
  | operator=( ARROW | AMP | BAR | OR | AND | LESS_EQUAL | GREATER | GREATER_EQUAL | CONS | APPEND | MINIMUM
             | BIT_OR | BIT_XOR | BIT_AND | SHIFT_LEFT | SHIFT_RIGHT | PLUS | MINUS | STAR | SLASH | PERCENT )
    term[Operator.of($operator).rightLevel()]  {$value = tree.infix($left, $operator, $term.value);}
  ;

arguments returns [List<Expr> list = new ArrayList<>(FEW), int tildes]
  : ((TILDE {tree.requireLeading($TILDE, $tildes++ == $list.size());})? term[0] {$list.add($term.value);} COMMA?)*
  ;

terms returns [List<Expr> list = new ArrayList<>(FEW)]
  : (term[0] {$list.add($term.value);} COMMA?)*
  ;

typeArguments returns [List<Expr> list = new ArrayList<>(FEW)]
  : {layout.splitAngle();} (term[0] {$list.add($term.value);} COMMA? {layout.splitAngle();})*
  ;

operand returns [Expr value]
  : literal=(U32 | NAT | F32 | CHAR | STRING)  {$value = Literals.read($literal, tree.from($literal));}
  | SUCCESSOR term[0]           {$value = Literals.successor($SUCCESSOR, $term.value, tree.from($start));}
  | SORT                        {$value = tree.sort($SORT);}
  | KIND LPAREN term[0] RPAREN  {$value = new Expr.Kind(tree.from($start), $term.value);}
  | QUANTITY                    {$value = tree.quantity($QUANTITY);}
  | (PLUS | APPEND) term[12]    {$value = new Expr.Marked(tree.from($start), $term.value);}
  | QUESTION NAME               {$value = tree.hole($QUESTION, $NAME);}
  | LPAREN group                {$value = $group.value;}
  | binderType                  {$value = $binderType.value;}
  | braces                      {$value = $braces.value;}
  | brackets                    {$value = $brackets.value;}
  | matcher                     {$value = $matcher.value;}
  | rewrite                     {$value = $rewrite.value;}
  | doBlock                     {$value = $doBlock.value;}
  ;

// What follows an opening parenthesis, or a comma of a tuple.
group returns [Expr value] locals [Token opening]
  : {$opening = layout.LT(-1);} body[layout.ownMargin()]
    ( RPAREN                {$value = tree.group($opening, $body.value);}
    | COLON term[0] RPAREN  {$value = new Expr.Typed(tree.from($opening), $body.value, $term.value);}
    | COMMA rest=group      {$value = tree.tuple($opening, $body.value, $rest.value);}
    )
  ;

binderType returns [Expr value]
  : AT mark=(MINUS | PLUS)? NAME COLON domain=term[1] ARROW result=term[0]
    {$value = new Expr.FunctionType(tree.from($start), tree.parameter($mark, $NAME, $domain.value), $result.value);}
  | AMP NAME COLON domain=term[1] ARROW result=term[0]
    {$value = new Expr.ExistsType(tree.from($start), tree.parameter(null, $NAME, $domain.value), $result.value);}
  ;

braces returns [Expr value]
  : LBRACE ( EQUAL_TO RBRACE  {$value = new Expr.Reflexivity(tree.from($start));}
           | left=term[0]
             ( COLON of=term[0] RBRACE  {$value = new Expr.Annotation(tree.from($start), $left.value, $of.value);}
             | relation=(EQUAL_TO | UNEQUAL) right=term[0] COLON of=term[0] RBRACE
               {$value = new Expr.Equation(tree.from($start), $relation.type == UNEQUAL, $left.value, $right.value, $of.value);}
             )
           )
  ;

brackets returns [Expr value]
  : LBRACKET ( RBRACKET  {$value = new Expr.ListOf(tree.from($start), List.of());}
             | first=term[0]
               ( COMMA? terms RBRACKET  {$value = tree.list($start, $first.value, $terms.list);}
               | COLON of=term[12] sizing=(CARET | STAR) size=term[0] RBRACKET
                 {$value = new Expr.ArrayOf(tree.from($start), $first.value, $of.value, $sizing.type == STAR, $size.value);}
               )
             )
  ;

matcher returns [Expr value] locals [List<Expr.Arm> arms = new ArrayList<>(FEW), Expr rest]
  : MATCHER
    ( {tree.requireNoRest($rest);} first=term[0]
      (COLON handler=term[0] {$arms.add(tree.arm($first.value, $handler.value));} | {$rest = $first.value;}) SEMI?
    )* RBRACE
    {$value = new Expr.Matcher(tree.from($start), $arms, $rest);}
  ;

rewrite returns [Expr value] locals [Expr second]
  : PERCENT first=term[0] (AT term[0] {$second = $term.value;})? COLON motive=term[0] SEMI? body[layout.ownMargin()]
    {$value = tree.rewrite($PERCENT, $first.value, $second, $motive.value, $body.value);}
  ;

doBlock returns [Expr value]
  : DO NAME {layout.splitAngle();} LESS typeArguments GREATER COLON step[layout.ownMargin() + 1]
    {$value = new Expr.Do(tree.from($start), tree.name($NAME), $typeArguments.list, $step.value);}
  ;

step[int column] returns [Step value]
  : RETURN term[0]  {$value = new Step.Return(tree.from($start), $term.value);}
  | first=term[0] {layout.afterStep($first.value, $column);}
    ( END                                          {$value = new Step.Last($first.value);}
    | (STEP | SEMI) rest=step[$column]             {$value = new Step.Bind(null, null, $first.value, $rest.value);}
    | LARROW action=term[0] SEMI? rest=step[$column]
      {$value = new Step.Bind(null, $first.value, $action.value, $rest.value);}
    | COLON of=term[1] binds=(LARROW | EQUALS) action=term[0] SEMI? rest=step[$column]
      {$value = tree.step($first.value, $of.value, $binds.type == EQUALS, $action.value, $rest.value);}
    )
  ;
