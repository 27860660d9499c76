# What follows is may be a function type that ends in a kind.
import Base
type D is Nat -> Data:
def f(x: D(0n)) -> Nat:
  0n
