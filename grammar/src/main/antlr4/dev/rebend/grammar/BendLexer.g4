// The tokens of Bend 2 (docs/language.md, section 1).
lexer grammar BendLexer;

// Made by Layout, not read from the text: the end of a construct, a new statement, a brace glued to a name.
tokens { END, STEP, FIELDS }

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
FOREIGN : 'import' ([ \t\r\n] | '#' ~'\n'* '\n')* '"' ~'"'* '"';
SORT    : 'Type' | 'Data' | 'Quant';
KIND    : 'Kind';

NAME       : SEGMENT ('.' SEGMENT)*;
BAD_NAME   : [A-Za-z_] NAME_CHARACTER*;
U32        : DIGITS;
NAT        : DIGITS 'n';
SUCCESSOR  : DIGITS 'n+';
F32        : DIGITS '.' DIGITS ([eE] [+\-]? DIGITS)?;
BAD_NUMBER : DIGITS ([A-Za-z_] NAME_CHARACTER* | '.');
CHAR       : '\'' ('\\' [uU] '{' [0-9A-Fa-f]* '}' | '\\' . | [\uD800-\uDBFF] [\uDC00-\uDFFF] | ~'\\') '\'';
STRING     : '"' ('\\' . | ~["\\])* '"';
QUANTITY   : '&' [0-9];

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

// With its backslash, so that the quotes inside a string that is never closed do not each start another search for an end.
STRAY : '\\"' | .;

fragment SEGMENT        : [A-Za-z_] [A-Za-z0-9_]*;
fragment NAME_CHARACTER : [A-Za-z0-9_.];
fragment DIGITS         : [0-9]+;

// A path is not made of the language's tokens, and an import ends with its line.
mode IMPORT_LINE;

IMPORT_BLANK : ([ \t\r\u000B\f\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000\uFEFF]+ | '#' ~[\n\u2028\u2029]*) -> skip;
LINE_END     : '\n' -> mode(DEFAULT_MODE);
WORD         : ~[ \t\r\u000B\f\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000\uFEFF\n#"]+;
IMPORT_STRAY : '"' -> type(STRAY);
