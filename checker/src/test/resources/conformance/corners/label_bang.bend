# A label may be written as a call without arguments, with a ! too.
import Base
def f() -> Nat -> Nat:
  \{Zero!(): 0n; y => y}
