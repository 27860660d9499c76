def f(n: Nat) -> Nat:
  n

def g() -> Type:
  7n

#> error unknown-name at 1:10-13 in f: `Nat` is not declared
#>   hint: if it is one of Base's, add `import Base`
#> error unknown-constructor at 5:3-5 in g: no constructor `Succ` is declared
#>   hint: if it is one of Base's, add `import Base`
