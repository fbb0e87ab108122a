// The Chinese labels of the settings that kinds supply. A spec's `locale.zh.config` wins over these.
import type { Label } from '../../runtime/host/settings/protocol.ts'

export const CHINESE_LABELS: Readonly<Record<string, Label>> = {
  askBefore: {
    title: '何时询问',
    description: '工作区可写时需要批准的调用：write 为写入或删除，destroy 仅为删除，never 从不询问。',
  },
  baseUrl: { title: '服务地址', description: '请求发往的地址，可以带路径。' },
  allowHosts: { title: '允许的主机', description: '允许访问的本地或内网主机。' },
  allowNetwork: { title: '允许联网', description: '代码是否可以访问网络。' },
  program: { title: '程序', description: '要运行的程序，可以是名称或路径。' },
  outputEncoding: { title: '输出编码', description: '程序输出所用的编码，例如 gbk。' },
  timeoutMs: { title: '超时（毫秒）', description: '一次调用最长可以运行多久。' },
  maxTextLength: { title: '文本长度上限', description: '一次调用给模型的最多字符数。' },
  maxOutputBytes: { title: '输出上限（字节）', description: '一次调用给模型的最多文本。' },
  workDir: { title: '仓库目录', description: '到哪里查找仓库。留空则使用当前工作区。' },
  gitPath: { title: 'Git 程序', description: 'git 的名称或路径。' },
  tools: { title: '启用的工具', description: '要注册的工具名称。重置后全部注册。' },
  destructivePolicy: {
    title: '破坏性操作的处理方式',
    description: 'deny 拒绝，ask 先询问，allow 允许。无人可询问时，ask 等同于拒绝。',
  },
  rules: { title: '单条规则', description: '为单条规则指定处理方式，优先于总的处理方式。' },
  extraDestructivePatterns: {
    title: '额外的破坏性命令',
    description: '匹配原始命令的正则表达式，不区分大小写。其规则 id 依次为 extra-1、extra-2 等。',
  },
  extraShellTools: { title: '其他 shell 工具', description: '其他会运行 shell 命令的工具的名称。' },
}
