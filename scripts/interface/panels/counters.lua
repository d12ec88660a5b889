-- The panels that belong to a prop: the stash, the bazaar and the forge.

---@alias base.Counter { name: string, draw: fun(view: exile.Summary, box: base.Box) }

---@type table<string, base.Counter>
local COUNTERS = {
  stash = { name = "Stash", draw = require("interface.panels.stash") },
  bazaar = { name = "Bazaar", draw = require("interface.panels.bazaar") },
  forge = { name = "Forge", draw = require("interface.panels.forge") },
}

local counters = {}

---The counter at which the hero stands.
---@param view exile.Summary
---@return base.Counter?
function counters.open(view)
  return COUNTERS[view.shown.base_counter or ""]
end

return counters
