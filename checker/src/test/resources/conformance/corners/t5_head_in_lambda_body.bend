# T5 does not reach the last argument of a Bool.and that a lambda starts.
import Base
def f(+x: Nat) -> Bool:
  ((w => Bool.and(w))(True{})((x < x)) : Nat)
