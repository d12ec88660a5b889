-- The definitions that the rules name in their code. Listing them here turns the removal of one
-- into an error while loading, and not in the middle of a fight.

local REQUIRED_IDS = {
  tile = { "floor", "boss_altar", "runic_floor" },
  balance = { "usual" },
  device = { "map_device" },
  hoard = { "common", "magic", "rare", "champion", "boss", "chest" },
  item = { "gold", "dust", "map" },
  pool = { "mana", "life_flask", "mana_flask" },
  prop = {
    "chest",
    "open_chest",
    "shrine",
    "dark_shrine",
    "waypoint",
    "quest_gate",
    "home_portal",
    "onward_portal",
    "recall_portal",
    "map_portal",
    "spent_socket",
    "vortex",
    "vortex_out",
  },
  effect = { "mending", "sanctuary", "poisoned", "chilled", "leader", "away", "dormant", "rising" },
}

local fields = {}
for kind in pairs(REQUIRED_IDS) do
  fields[kind] =
    { doc = "The ids of this kind.", holds = "list", each = { holds = "id", of = kind }, default = {} }
end

exile.declare.kind(
  "_need",
  { doc = "Definitions that some code names, so that no mod removes them unawares.", fields = fields }
)
exile.define._need("rules", REQUIRED_IDS)
