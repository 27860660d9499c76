import Base

def not(b: Bool) -> Bool:
  b

law commutes:
  Unit
