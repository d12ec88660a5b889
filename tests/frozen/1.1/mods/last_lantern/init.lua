-- The rules, in the order in which the tutorial adds them. The game runs after each line.

require("rules.world")
require("rules.creeps")
require("rules.towers")
require("rules.nights")
require("rules.boons")
