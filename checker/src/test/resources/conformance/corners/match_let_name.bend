# A match without constructors may alias a name of the let right before it.
import Base
def f(x: Nat) -> Nat:
  y = x
  match y:
    case z: z
