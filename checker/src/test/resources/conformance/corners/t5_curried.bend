# T5 reaches the arguments of Bool.and also when they are given one at a time.
import Base
def f(+x: Nat) -> Bool:
  (Bool.and(True{})((x < x)) : Nat)
