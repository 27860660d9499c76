# Equal ~ names of a law are an error only once it is filled.
import Base
law f:
  for ~x: Nat
  for ~x: Nat
  Nat
