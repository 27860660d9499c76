# A do statement may bind a dotted local again.
import Base
def f(+m: Maybe<&2, Nat>, a.b: Nat) -> Maybe<&2, Nat>:
  do Maybe<&2, Nat>:
    a.b : Nat <- m
    return a.b
