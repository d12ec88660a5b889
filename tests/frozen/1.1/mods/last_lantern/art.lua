-- Every model, ground pattern and sound.

require("art.land")
require("art.creatures")
require("art.towers")
require("art.sounds")
