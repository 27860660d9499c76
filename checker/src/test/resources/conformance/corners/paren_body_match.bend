# A body in parentheses has no pending variables, even as the whole body of a def.
import Base
def f(x: Nat) -> Nat:
  (match x: case 0n: 0n case _: 1n)
