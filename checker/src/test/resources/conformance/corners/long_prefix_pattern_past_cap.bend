# A long prefix is no pattern where the sum is one past the largest literal.
import Base
def f(n: Nat) -> Nat:
  match n:
    case 300n+4294966996n: 0n
    case _: 1n
