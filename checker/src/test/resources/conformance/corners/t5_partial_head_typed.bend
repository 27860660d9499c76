# T5 reaches the last argument of Bool.and past a dropped type.
import Base
def f(+x: Nat) -> Bool:
  ((Bool.and(True{}) : Unit)((x < x)) : Nat)
