-- The ways in which a boss gate opens. Each sets itself up when it is first asked, which also serves a zone whose gate
-- was changed while it was open.

require("world.gates.quota")
require("world.gates.beacons")
require("world.gates.hunt")
require("world.gates.vigil")
require("world.gates.rescue")
require("world.gates.nests")
require("world.gates.escort")
require("world.gates.chase")
require("world.gates.offerings")
