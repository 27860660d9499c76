# A stuck rewrite as a type is Data when its motive says so.
import Base
def f(e: {0n == 0n : Nat}, x: %e : Data; Nat) -> Nat:
  +y = x
  0n
