import { pluginBuild } from '../plugin-kit/src/build.ts'

export default pluginBuild('@dsh-approvals/attention-toast')
