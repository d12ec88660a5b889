-- The model kit as a mod of its own, for `art.lua` and for games without the base game.

exile.export(require("art.kit.public"))
