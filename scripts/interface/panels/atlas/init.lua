-- The atlas tab: its places, its tree and the hero's records.

local buttons = require("interface.kit.buttons")
local layout = require("interface.kit.layout")

local NAMES = { "Places", "Atlas tree", "Records" }
local PAGES = {
  require("interface.panels.atlas.places"),
  require("interface.panels.atlas.tree"),
  require("interface.panels.atlas.records"),
}

local page = 1

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  local tabs, content = unpack(layout.rows(box, { layout.target(30), "*" }, 4))
  tabs.width = math.min(tabs.width, 420)
  page = buttons.tabs("atlas", tabs, NAMES, page)
  if view.shown.base_atlas then
    PAGES[page](view.shown.base_atlas, content)
  end
end
