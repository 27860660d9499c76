# A let as a type has the kind of its body, where its names keep their declared types.
import Base
def f(x: (T : Type = Nat; T)) -> Nat:
  +y = x
  y
