import Base

def swap(~a: Nat, ~b: Nat, n: Nat) -> Nat:
  match n:
    case 0n:
      a
    case 1n+p:
      swap(~b, ~a, p)

def cycle() -> Nat:
  swap(~0n, ~1n, 2n)

def count(~a: Nat, n: Nat) -> Nat:
  match n:
    case 0n:
      a
    case 1n+p:
      count(~Nat.double(a), p)

def endless() -> Nat:
  count(~0n, 2n)

#> error instance-cycle at 8:7-22 in cycle: this instance of `swap` is reached again while it is being checked
#>   note at 11:3: in the instance of a template that is called here
#> error endless-instances at 18:7-31 in endless: the instances of `count` nest or grow without end
#>   note at 21:3: in the instance of a template that is called here
