-- Edits the open shader through spry-lsp, as a user would. Exits with 1, and says why, if anything is amiss.
local PATIENCE = 30000 -- milliseconds

local function await(what, condition)
    assert(vim.wait(PATIENCE, condition, 5), 'no ' .. what)
end

local function ask(client, method, pattern, more)
    assert(vim.fn.search(pattern, 'cw') > 0, 'no ' .. pattern)
    local parameters = vim.tbl_extend('error', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
    local answer = vim.lsp.buf_request_sync(0, 'textDocument/' .. method, parameters, PATIENCE)[client]
    return assert(answer.result, method .. ' gave nothing')
end

local function await_diagnostics(count)
    await(count .. ' diagnostics', function() return #vim.diagnostic.get(0) == count end)
    return vim.diagnostic.get(0)
end

local function edit()
    local client = vim.lsp.start_client({ cmd = { vim.env.SPRY_LSP }, root_dir = vim.fn.getcwd() })
    vim.lsp.buf_attach_client(0, client)

    local mistake = await_diagnostics(1)[1]
    local marked = vim.api.nvim_buf_get_text(0, mistake.lnum, mistake.col, mistake.end_lnum, mistake.end_col, {})
    assert(marked[1] == 'tmie', 'marked ' .. marked[1])
    local line = { line = mistake.lnum, character = 0 }
    local fixes = ask(client, 'codeAction', 'tmie', { range = { start = line, ['end'] = line }, context = {} })
    vim.lsp.util.apply_workspace_edit(fixes[1].edit, 'utf-16')
    await_diagnostics(0)

    local definition = ask(client, 'definition', 'shade(scene')[1]
    assert(vim.fn.getline(definition.range.start.line):find('How bright'), 'the definition is elsewhere')
    assert(ask(client, 'hover', 'shade(scene').contents.value:find('How bright'), 'the hover has no comment')
    assert(#ask(client, 'completion', [[scene\.\zstime]]) == 2, 'a scene has two members')
    vim.lsp.util.apply_workspace_edit(ask(client, 'rename', 'shade(scene', { newName = 'glow' }), 'utf-16')
    vim.cmd('silent write')
end

local succeeded, reason = pcall(edit)
io.stderr:write(reason or '')
vim.cmd(succeeded and 'quitall!' or 'cquit')
