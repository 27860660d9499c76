# A datatype whose kind is a function has that function's result as its kind, once applied.
import Base
type D is Nat -> Data:
def f(x: D(0n)) -> Nat:
  +y = x
  0n
