-- The stash, the bazaar and the forge.

local boxes = require("interface.boxes")
local curves = require("lib.curves")
local defs = require("lib.defs")
local draw_forge = require("interface.panels.forge")
local grid = require("interface.panels.grid")
local inventory_view = require("interface.inventory_view")
local lazy = require("lib.lazy")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local MAX_BUTTONS = 4

local stash_page = 1
local bazaar_page = 1
local currency_page = 1

---@type fun(): exile.ItemType[]
local priced_currencies = lazy(function()
  return defs.list("item", function(item)
    return item.currency and item.price
  end)
end)

---@type table<string, fun(view: exile.Summary, box: base.Box)>
local counters = { forge = draw_forge }

---Draws a counter's title and pager. Returns the page to show.
---@param view exile.Summary
---@param layout base.Grid
---@param title string
---@param page integer
---@param count integer How many cells there are on all pages.
---@return integer
local function draw_header(view, layout, title, page, count)
  local header = layout.header
  ui.label({ text = title, x = header.x + 4, y = header.y + header.height / 2, size = 15, color = theme.GOLD })
  local pager = view.device == "touch" and grid.header_parts(view, header)[2] or boxes.column(header, 2, 3)
  return widgets.pager(pager, page, math.ceil(count / layout.per_page))
end

function counters.stash(view, box)
  local items = inventory_view(view).places.stash
  local layout = grid.lay_out(view, box)
  stash_page = draw_header(view, layout, "Stash", stash_page, math.max(#items, curves.balance().stash_size))
  if widgets.button(grid.header_parts(view, layout.header)[4], "Sort", { size = 14 }) then
    ui.request("base_sort", { place = "stash" })
  end
  grid.draw(view, layout, items, stash_page)
end

function counters.bazaar(view, box)
  local inventory = inventory_view(view)
  local layout = grid.lay_out(view, box)
  bazaar_page = draw_header(view, layout, "Bazaar", bazaar_page, #inventory.places.bazaar)
  grid.draw(view, layout, inventory.places.bazaar, bazaar_page)
  currency_page = widgets.paged_row(
    view,
    layout.footer,
    priced_currencies(),
    MAX_BUTTONS,
    currency_page,
    function(button, currency)
      local look = {
        size = 12,
        color = currency.color,
        disabled = (inventory.counts["base:gold"] or 0) < currency.price,
      }
      if widgets.button(button, currency.name .. ": " .. currency.price, look) then
        ui.request("base_buy_currency", { id = currency.id })
      end
    end
  )
end

return counters
