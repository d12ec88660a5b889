-- The boss gate: when it opens, and what the player is told about that.

local zones = require("rules.zones")

---@class base.Objective
---@field text string
---@field done? integer
---@field goal? integer

exile.declare.kind("gate", {
  doc = "The rule by which a zone's boss gate opens.",
  fields = {
    opens = {
      doc = "Asked after all `zone_opened` handlers, each kill and reload, and four times a second. Once true, it stays open.",
      holds = "function",
      signature = "fun(zone: exile.Zone, gate: exile.Gate): boolean",
    },
    objective = {
      doc = "What the player reads while it is shut.",
      holds = "function",
      signature = "fun(zone: exile.Zone, gate: exile.Gate): base.Objective",
      returns = {
        holds = "record",
        fields = {
          text = { holds = "text" },
          done = { holds = "number", optional = true },
          goal = { holds = "number", optional = true },
        },
      },
      optional = true,
    },
    marker = {
      doc = "Where the minimap points while it is shut.",
      holds = "function",
      signature = "fun(zone: exile.Zone, gate: exile.Gate): exile.Point?",
      returns = { holds = "point", optional = true },
      optional = true,
    },
    share = {
      doc = "How much of the zone's packs a quota asks for.",
      holds = "number",
      min = 0,
      max = 1,
      default = 0.8,
    },
    tile = { doc = "The tiles that it is made of.", holds = "id", of = "tile", default = "base:boss_gate" },
    becomes = { doc = "What those turn into.", holds = "id", of = "tile", default = "base:floor" },
  },
})

exile.declare.field(
  "zone",
  "gate",
  { doc = "What opens its boss gate.", holds = "id", of = "gate", optional = true }
)

exile.declare.event("gate_opened", {
  doc = "A zone's boss gate has opened.",
  fields = { zone = { doc = "The zone whose gate opened.", holds = "zone" } },
})

local gates = {}

---Opens a zone's gate, whatever its rule says.
---@param zone exile.Zone
function gates.open(zone)
  local id = zones.definition(zone).gate
  if not id or zone:has_reached("gate_open") then
    return
  end
  local gate = exile.get.gate(id)
  local tiles = zone:find_tiles(gate.tile)
  for _, tile in ipairs(tiles) do
    zone:set_tile(tile.x, tile.y, gate.becomes)
  end
  zone.data.gate_tiles = tiles
  zone:reach("gate_open")
  if zone.time > 0 then
    zone:notify("The seal breaks")
  end
  zone:set_marker(zone.gate and exile.center(zone.gate))
  exile.emit("gate_opened", { zone = zone })
  for _, tile in ipairs(tiles) do
    zone:play("seal_breaks", exile.center(tile))
  end
  -- The gate is mostly out of sight, and every hero should hear it.
  for _, hero in ipairs(zone:heroes()) do
    zone:play("seal_breaks", hero.at)
  end
end

---@param event { zone: exile.Zone }
local function check_gate(event)
  local zone = event.zone
  local id = zones.definition(zone).gate
  if not id or zone:has_reached("gate_open") then
    return
  end
  local gate = exile.get.gate(id)
  if gate.opens(zone, gate) then
    gates.open(zone)
  else
    zone:show("objective", gate.objective and gate.objective(zone, gate) or { text = "The gate is sealed" })
    if gate.marker then
      zone:set_marker(gate.marker(zone, gate))
    end
  end
end

exile.declare.event("_gate_due", { fields = { zone = { holds = "zone" } } })

---Queues the check, because other mods' handlers run after this one and set up what their gate rules count.
---@param event { zone: exile.Zone }
local function check_gate_later(event)
  exile.emit("_gate_due", { zone = event.zone })
end

exile.on("zone_opened", check_gate_later)
exile.on("scripts_reloaded", check_gate_later)
exile.on("base:_gate_due", check_gate)
exile.on("monster_killed", check_gate)
exile.every(0.25, check_gate)

return gates
