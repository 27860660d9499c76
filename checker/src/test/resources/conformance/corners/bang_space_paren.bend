# The ! of a call is glued to its opening parenthesis.
import Base
def f() -> U32:
  U32.add! (1, 2)
