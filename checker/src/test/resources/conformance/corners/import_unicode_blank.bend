# On an import line any Unicode blank, form feed or byte order mark is a blank.
import Base
