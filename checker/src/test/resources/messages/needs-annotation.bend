import Base

def literal() -> U32:
  x = 3
  x

def constructor() -> Bool:
  x = True{}
  x

def function() -> Nat:
  f = x => x
  f(1n)

#> error needs-annotation at 4:7-8 in literal: this literal has no type of its own
#>   hint: state it: `x : T = value` in a let, or `{value : T}`
#> error needs-annotation at 8:7-13 in constructor: this constructor has no type of its own
#>   hint: state it: `x : T = value` in a let, or `{value : T}`
#> error needs-annotation at 12:7-8 in function: a function has no type of its own
#>   hint: state it: `x : T = value` in a let, or `{value : T}`
