-- The ten nights. The player calls each; it ends when the road is clear, or the lantern is out.

local layout = require("layout")
local siege = require("rules.siege")

local SECONDS_BETWEEN_CREEPS = 0.7
local DAWN_EMBERS = 15

exile.declare.kind("last_lantern_night", {
  doc = "One wave. They come in the order of their ids.",
  fields = {
    creeps = { holds = "list", each = { holds = "id", of = "monster" } },
    rounds = { doc = "How often the list is gone through.", holds = "integer", min = 1, max = 100 },
  },
})
exile.declare.event("dawn", { doc = "A night has been lived through.", fields = {} })

for number, night in ipairs({
  { 8, "husk" },
  { 5, "husk", "husk", "hound" },
  { 16, "hound" },
  { 4, "husk", "husk", "husk", "troll" },
  { 8, "hound", "hound", "husk" },
  { 9, "troll" },
  { 30, "husk" },
  { 8, "troll", "hound", "hound", "hound" },
  { 8, "troll", "husk", "hound", "troll" },
  { 1, "troll", "troll", "hound", "hound", "hound", "snuffer", "troll", "troll", "hound", "hound", "hound" },
}) do
  exile.define.last_lantern_night(
    ("night_%02d"):format(number),
    { rounds = night[1], creeps = { unpack(night, 2) } }
  )
end

exile.define.effect("hardened", { name = "Hardened", max_stacks = 100, life = 1.5 })
exile.define.input("call", { name = "Call the night", keys = { "space", "pad_y" } })

exile.on("input", function(event)
  local state = siege.get()
  if event.input ~= "last_lantern:call" or state.phase ~= "day" or state.offer then
    return
  end
  state.night, state.phase = state.night + 1, "night"
  local night = exile.get.last_lantern_night(exile.ids.last_lantern_night()[state.night])
  for _ = 1, night.rounds do
    for _, creep in ipairs(night.creeps) do
      table.insert(state.waiting, 1, creep)
    end
  end
end)

exile.every(SECONDS_BETWEEN_CREEPS, function(event)
  local state, zone = siege.get(), event.zone
  if state.phase ~= "night" then
    return
  elseif state.light == 0 then
    state.phase = "lost"
  elseif #state.waiting > 0 then
    local creep = zone:spawn(table.remove(state.waiting), exile.center(layout.ROAD[1]))
    creep:add_effect("hardened", { stacks = state.night - 1 })
    creep:wake()
  elseif #zone:entities({ kind = "monster", friendly = false, alive = true }) == 0 then
    state.embers = state.embers + DAWN_EMBERS
    state.phase = state.night >= #exile.ids.last_lantern_night() and "won" or "day"
    exile.emit("dawn", {})
  end
end)
