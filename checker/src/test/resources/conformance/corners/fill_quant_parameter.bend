# A name of a fill may be written x: Quant, with - or +, which means nothing.
import Base
law f:
  for x: Nat
  Nat
def f(+x: Quant):
  x
