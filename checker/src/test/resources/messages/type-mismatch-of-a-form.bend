import Base

def literal() -> Nat:
  7

def constructor() -> Nat:
  True{}

def function() -> Nat:
  x => x

def reflexivity() -> Nat:
  {==}

def matcher() -> Nat:
  \{}

def string() -> Char:
  "a\n"

#> error type-mismatch at 4:3-4 in literal: this literal cannot have the expected type
#>   expected: Nat
#>   found: 7
#> error type-mismatch at 7:3-9 in constructor: this constructor cannot have the expected type
#>   expected: Nat
#>   found: `True{…}`, of type Bool
#> error type-mismatch at 10:3-4 in function: a function cannot have the expected type
#>   expected: Nat
#>   found: a function
#> error type-mismatch at 13:3-7 in reflexivity: `{==}` cannot have the expected type
#>   expected: Nat
#>   found: `{==}`
#> error type-mismatch at 16:3-6 in matcher: a match cannot have the expected type
#>   expected: Nat
#>   found: a match
#> error type-mismatch at 19:3-8 in string: this literal cannot have the expected type
#>   expected: Char
#>   found: "a\n"
