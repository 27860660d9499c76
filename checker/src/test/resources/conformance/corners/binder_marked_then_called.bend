# +x is a variable, and () leaves it one.
import Base
def f(x: Nat) -> Nat:
  (+y)() = x
  y
