import Base
import ./shapes.bend as S
import ./near.bend as Near

def aliased(s: S.Shape) -> S.Size:
  s

def without_alias() -> S.Size:
  Near.far()

def constructor() -> S.Size:
  S.Dot{}

def forgot_the_alias() -> Shape:
  S.Dot{}

#> error type-mismatch at shapes.bend:8:3-4 in S.grow: this term does not have the expected type
#>   expected: Size
#>   found: Shape
#>   first difference: Size  ≠  Shape
#>   with s : Shape
#> error type-mismatch at 6:3-4 in aliased: this term does not have the expected type
#>   expected: S.Size
#>   found: S.Shape
#>   first difference: S.Size  ≠  S.Shape
#>   with s : S.Shape
#> error type-mismatch at 9:3-11 in without_alias: this term does not have the expected type
#>   expected: S.Size
#>   found: deep/far.Far
#>   first difference: S.Size  ≠  deep/far.Far
#> error type-mismatch at 12:3-10 in constructor: this constructor cannot have the expected type
#>   expected: S.Size
#>   found: `S.Dot{…}`, of type S.Shape
#> error unknown-name at 14:27-32 in forgot_the_alias: `Shape` is not declared
#>   hint: did you mean `S.Shape`?
