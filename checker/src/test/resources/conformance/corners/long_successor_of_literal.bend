# A long successor prefix before a wrapped literal is a literal, and so a pattern.
import Base
def f(x: Nat) -> Nat:
  match x:
    case 300n+(1n : Nat): 0n
    case _: 0n
