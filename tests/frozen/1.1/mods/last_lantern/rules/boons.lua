-- After every second night, the player picks one of three boons. A boon is an effect on every tower.

local siege = require("rules.siege")

local OFFERED = 3

exile.declare.field(
  "effect",
  "last_lantern_boon",
  { doc = "Makes it a boon, and says what it does.", holds = "text", optional = true }
)

---@param id string
---@param name string
---@param about string
---@param modifier exile.Modifier
local function define_boon(id, name, about, modifier)
  exile.define.effect(id, { name = name, last_lantern_boon = about, modifiers = { modifier } })
end

define_boon(
  "whetstone",
  "Whetstone",
  "All towers deal 20% more damage.",
  { stat = "power", form = "more", value = 20 }
)
define_boon("oil", "Oiled Gears", "All towers work 18% faster.", { stat = "haste", value = 18 })
define_boon("barbs", "Long Bolts", "Bolts pass through one more creep.", { stat = "pierce", value = 1 })
define_boon(
  "powder",
  "Black Powder",
  "Mortars deal 45% more damage.",
  { stat = "power", form = "more", value = 45, skill = "lob" }
)
define_boon("reach", "Wide Wrath", "Blasts and frost reach 25% further.", { stat = "area", value = 25 })
define_boon(
  "rime",
  "Biting Rime",
  "Cairns deal three times the damage.",
  { stat = "power", form = "more", value = 200, skill = "chill" }
)

exile.on("dawn", function()
  local state = siege.get()
  if state.phase ~= "day" or state.night % 2 == 1 then
    return
  end
  local left = {}
  for _, id in ipairs(exile.ids.effect()) do
    if exile.get.effect(id).last_lantern_boon and not table.concat(state.boons, " "):find(id, 1, true) then
      table.insert(left, math.random(#left + 1), id)
    end
  end
  state.offer = #left > 0 and { unpack(left, 1, math.min(#left, OFFERED)) } or nil
end)

-- A request comes from a player's interface, so nothing in it is trusted.
exile.on("request", function(event)
  local state = siege.get()
  local boon = event.name == "boon" and state.offer and state.offer[event.data or 0]
  if boon then
    table.insert(state.boons, boon)
    state.offer = nil
  end
end)

exile.every(0.5, function(event)
  for _, tower in ipairs(event.zone:entities({ kind = "monster", friendly = true })) do
    for _, boon in ipairs(siege.get().boons) do
      tower:add_effect(boon)
    end
  end
end)
