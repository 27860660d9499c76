# A dotted name that is already a local may be bound again.
import Base
def f(a.b: Nat) -> Nat:
  a.b = a.b
  a.b
