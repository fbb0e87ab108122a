// The members of `Call` as functions. A `plugin` package can also give them the `{ ctx, exec }` of a tool of its own.
import { requireAllowed } from '../core/approval.ts'
import type { Permission } from '../core/permission.ts'
import type { HostCall, ToolCall } from './call.ts'
import { askApproval, inSandbox, sessionPermission } from './permission.ts'

export function permissionOf(call: ToolCall | (Pick<HostCall, 'ctx'> & Partial<HostCall>)): Permission {
  return 'permission' in call ? call.permission : sessionPermission(call)
}

export function confine(
  call: HostCall,
  argv: readonly string[],
  permission: Permission = permissionOf(call),
): Promise<string[]> {
  return inSandbox(call, argv, permission)
}

export async function requireApproval(call: ToolCall | HostCall, reason: string): Promise<void> {
  return 'approve' in call ? call.approve(reason) : requireAllowed(await askApproval(call, reason), reason)
}
