# Equal ~ names of a law are an error once it is filled.
import Base
law f:
  for ~x: Nat
  for ~x: Nat
  Nat
def f(a, b): a
