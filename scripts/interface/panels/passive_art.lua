-- What adorns the passive tree: the nodes' icons, and the sky behind them.

local lazy = require("lib.lazy")
local modifiers = require("lib.modifiers")
local passive_graph = require("hero.passive_graph")
local theme = require("interface.theme")

local STARS = 140
local MAX_BRANCHES = 6

local passive_art = {}

---A passive without an icon shows the stat that the fewest others give, since that sets it apart.
---@type fun(): table<string, string>
local icons = lazy(function()
  local counts, lists, found = {}, {}, {}
  for _, passive in ipairs(passive_graph.all()) do
    lists[passive] = modifiers.append({}, passive)
    for _, modifier in ipairs(lists[passive]) do
      counts[modifier.stat] = (counts[modifier.stat] or 0) + 1
    end
  end
  for _, passive in ipairs(passive_graph.all()) do
    local fewest = math.huge
    for _, modifier in ipairs(lists[passive]) do
      local icon = exile.get.stat(modifier.stat).icon
      if icon and counts[modifier.stat] < fewest then
        found[passive.id], fewest = icon, counts[modifier.stat]
      end
    end
    found[passive.id] = passive.icon or found[passive.id]
  end
  return found
end)

---@param passive exile.Passive
---@return string?
function passive_art.icon(passive)
  return icons()[passive.id]
end

---The middle of the nodes of each colour.
---@type fun(): { color: string, x: number, y: number, count: integer }[]
local branches = lazy(function()
  local by_color, all = {}, {}
  for _, passive in ipairs(passive_graph.all()) do
    local branch = by_color[passive.color] or { color = passive.color, x = 0, y = 0, count = 0 }
    all[#all + 1] = branch.count == 0 and #all < MAX_BRANCHES and branch or nil
    branch.count = branch.count + 1
    branch.x = branch.x + (passive.at.x - branch.x) / branch.count
    branch.y = branch.y + (passive.at.y - branch.y) / branch.count
    by_color[passive.color] = branch
  end
  return all
end)

---@param tree base.TreeView
function passive_art.draw_backdrop(tree)
  for _, branch in ipairs(branches()) do
    ui.circle({
      x = tree.x + branch.x * tree.scale,
      y = tree.y + branch.y * tree.scale,
      radius = tree.scale * 1.15,
      color = theme.with_alpha(branch.color, 0.22),
      fade = theme.with_alpha(branch.color, 0),
    })
  end
  for index = 1, STARS do
    ui.circle({
      x = tree.x + (index * 0.7549 % 1 - 0.5) * 4.6 * tree.scale,
      y = tree.y + (index * index * 0.5698 % 1 - 0.5) * 4.6 * tree.scale,
      radius = 1.5 + index % 3,
      corners = 4,
      color = "#fff0d8b0",
      fade = "#fff0d800",
    })
  end
  ui.picture({ model = "skin_logo", x = tree.x, y = tree.y, size = tree.scale * 0.2, color = "#d8c8b8" })
end

return passive_art
