# The Quant of a name of a fill may be wrapped.
import Base
law f:
  for x: Nat
  Nat
def f(x: Quant()):
  x
