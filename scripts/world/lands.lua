-- The nine lands of the campaign.

require("world.lands.canyon")
require("world.lands.swamp")
require("world.lands.forest")
require("world.lands.mine")
require("world.lands.ruins")
require("world.lands.waste")
require("world.lands.fords")
require("world.lands.garden")
require("world.lands.palace")
