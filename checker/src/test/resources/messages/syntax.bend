import Base

def unclosed(n: Nat -> Nat:
  n

def too_large() -> U32:
  4294967296

def negative() -> U32:
  U32.inc(-1)

#> error syntax at 3:27-28 in unclosed: expected `)`, found `:`
#> error bad-literal at 7:3-13 in too_large: a number literal is at most 4294967295
#> error syntax at 10:11-12 in negative: expected `)`, found `-`
#>   hint: there are no negative literals, and a `-` glued to a name starts an erased let
