# Blanks and comments may stand between @ and unsafe.
import Base
@ unsafe def f() -> Nat:
  0n
