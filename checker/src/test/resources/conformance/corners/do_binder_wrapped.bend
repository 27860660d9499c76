# The binder of a do statement is any term that comes down to a variable.
import Base
def f(+m: Maybe<&2, Nat>) -> Maybe<&2, Nat>:
  do Maybe<&2, Nat>:
    (+y : Nat) : Nat <- m
    return y
