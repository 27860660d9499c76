// The tokens of Bend 2 (docs/language.md, section 1).
lexer grammar BendLexer;

// Made by Layout, not read from the text: the end of a construct, a new statement, a brace glued to a name, an arm's name.
tokens { END, STEP, FIELDS, LABEL }

BLANK   : ([ \t\r\n] | '#' ~'\n'*)+ -> skip;

DEF     : 'def';
TYPE    : 'type';
LAW     : 'law';
MATCH   : 'match';
CASE    : 'case';
DO      : 'do';
RETURN  : 'return';
FOR     : 'for';
EXS     : 'exs';
WHERE   : 'where';
IS      : 'is';
IMPORT  : 'import' -> mode(IMPORT_LINE);
SORT    : 'Type' | 'Data' | 'Quant';
KIND    : 'Kind';

NAME       : SEGMENT ('.' SEGMENT)*;
BAD_NAME   : [A-Za-z_] NAME_CHARACTER*;
U32        : DIGITS;
NAT        : DIGITS 'n';
SUCCESSOR  : DIGITS 'n+';
F32        : DIGITS '.' DIGITS ([eE] [+\-]? DIGITS)?;
BAD_NUMBER : DIGITS ([A-Za-z_] NAME_CHARACTER* | '.');
CHAR       : '\'' ('\\u{' [0-9A-Fa-f]* '}' | '\\' . | [\uD800-\uDBFF] [\uDC00-\uDFFF] | ~'\\') '\'';
STRING     : QUOTED;

LPAREN    : '(';
RPAREN    : ')';
LBRACKET  : '[';
RBRACKET  : ']';
LBRACE    : '{';
RBRACE    : '}';
MATCHER   : '\\' [ \t\r\n]* '{';
COMMA     : ',';
COLON     : ':';
SEMI      : ';';
EQUALS    : '=';
EQUAL_TO  : '==';
UNEQUAL   : '!=';
FAT_ARROW : '=>';
LARROW    : '<-';
AT        : '@';
TILDE     : '~';
BANG      : '!';
QUESTION  : '?';
CARET     : '^';

ARROW         : '->';
AMP           : '&';
BAR           : '|';
OR            : '||';
AND           : '&&';
LESS          : '<';
LESS_EQUAL    : '<=';
GREATER       : '>';
GREATER_EQUAL : '>=';
CONS          : '<>';
APPEND        : '++';
MINIMUM       : '<&>';
BIT_OR        : '.|.';
BIT_XOR       : '.^.';
BIT_AND       : '.&.';
SHIFT_LEFT    : '<<';
SHIFT_RIGHT   : '>>';
PLUS          : '+';
MINUS         : '-';
STAR          : '*';
SLASH         : '/';
PERCENT       : '%';

STRAY : .;

fragment SEGMENT        : [A-Za-z_] [A-Za-z0-9_]*;
fragment NAME_CHARACTER : [A-Za-z0-9_.];
fragment DIGITS         : [0-9]+;
fragment QUOTED         : '"' ('\\' . | ~["\\])* '"';

// A path is not made of the language's tokens, and an import ends with its line.
mode IMPORT_LINE;

IMPORT_BLANK : ([ \t\r]+ | '#' ~'\n'*) -> skip;
IMPORT_FILE  : QUOTED -> type(STRING), mode(DEFAULT_MODE);
LINE_END     : '\n' -> mode(DEFAULT_MODE);
WORD         : ~[ \t\r\n#"]+;
IMPORT_STRAY : '"' -> type(STRAY);
