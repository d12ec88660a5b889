-- A whole class. Singing builds Resonance, Resonance calls a choir, and the choir joins in the singing.

require("class")
require("skills")
require("choir")
require("growth")
