import { Component, type ReactNode } from 'react'
import { causeOf } from '../common/errors.ts'

interface Props {
  fallback: (cause: string) => ReactNode
  children: ReactNode
}

/** DSH drops a whole slot when a component in it throws. This shows `fallback` instead. */
export class Boundary extends Component<Props, { cause?: string }> {
  override state: { cause?: string } = {}

  static getDerivedStateFromError(error: unknown) {
    return { cause: causeOf(error) }
  }

  override render() {
    return this.state.cause === undefined ? this.props.children : this.props.fallback(this.state.cause)
  }
}
