# A long prefix is no pattern where the sum is no literal.
import Base
def f(n: Nat) -> Nat:
  match n:
    case 300n+4294967295n: 0n
    case _: 1n
