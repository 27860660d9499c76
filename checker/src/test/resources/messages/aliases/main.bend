import Base
import ./lib.bend as Bool
import ./lib.bend as Lib

def ambiguous(b: Bool) -> Bool:
  Bool.not(b)

def Lib.extra() -> Nat:
  0n

def Lib.comutes():
  Unit{}

#> error ambiguous-name at 6:3-11 in ambiguous: `Bool.not` is a name of Base and of an aliased file
#>   hint: import the file under another alias
#> error name-starts-with-alias at 8:5-14: `Lib.extra` starts with the alias of an import
#>   hint: only a def that fills an unfilled law of that file may be named so
#> error name-starts-with-alias at 11:5-16: `Lib.comutes` starts with the alias of an import
#>   hint: only a def that fills an unfilled law of that file may be named so
#> warning open-law at lib.bend:6:5-13 in Bool.commutes: the law `Bool.commutes` has no proof
