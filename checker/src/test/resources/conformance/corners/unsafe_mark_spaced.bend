# The ? of an unsafe def is glued to its name.
import Base
def f ?() -> Nat:
  0n
